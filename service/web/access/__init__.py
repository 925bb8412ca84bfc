"""Who may do what, and how often: members, the host and visitors."""
