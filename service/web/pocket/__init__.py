"""The pocket judge: one page that answers with no server. Python works out all that it says."""
