"""The semantic and lexical knowledge graphs: typed dependencies, their weights and their evidence."""
