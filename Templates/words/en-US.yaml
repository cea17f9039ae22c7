date_day: "{month} {day}, {year}"
license: License
