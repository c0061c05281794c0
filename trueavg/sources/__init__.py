"""Where the numbers come from: the bundled files and MLB, behind one store."""
