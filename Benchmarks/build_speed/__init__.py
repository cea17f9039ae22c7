"""Times gridsite, sigal and Hugo on the same work. docs/performance.md has the method and the results."""
