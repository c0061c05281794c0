"""Getting a reply to Discord: queueing, delivery, messages and errors."""
