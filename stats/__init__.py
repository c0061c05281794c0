"""The maths: numbers in, frozen results out. Nothing here rounds."""
