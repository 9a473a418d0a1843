"""Everything that changes a game or the queue. Views, tasks and the admin all call these."""
