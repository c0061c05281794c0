"""Words and pictures. All rounding happens here."""
