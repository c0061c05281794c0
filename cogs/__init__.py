"""The Discord side: the slash commands, the buttons and the health check."""
