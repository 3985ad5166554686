"""A learner's own folder: starters, tries, hints seen and progress. Any thread may use it."""
