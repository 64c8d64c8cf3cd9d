"""The box over the table, and what each one holds."""
