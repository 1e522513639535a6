"""What other plugins are told and asked, and what they may call."""
