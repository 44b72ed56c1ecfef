"""The graph view: what each graph holds, where its nodes lie, and how they are drawn."""
