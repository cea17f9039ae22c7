date_day: "{month} {day}, {year}"
