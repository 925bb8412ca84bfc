"""What the host sets up: members, defaults and the pocket judge's link."""
