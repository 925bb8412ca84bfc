"""What the committee's tables need beside the edition: today's verdicts, where SQL can ask."""
