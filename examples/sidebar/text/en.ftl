sidebar-more = Zoom buttons
