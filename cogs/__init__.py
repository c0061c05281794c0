"""The Discord side: parse, call, send."""
