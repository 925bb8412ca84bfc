"""The host's commands: the server, its members, the pocket judge and backups."""
