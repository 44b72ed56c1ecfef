"""Panels, charts and the graph view of the dashboard."""
