# Each picture's words are in the Markdown file of the same name.
- {image: anemones.jpg, date: 2025-03-22, tags: [flowers, pottery]}
- {image: lemons.jpg, date: 2025-03-08, tags: [fruit, pottery]}
- {image: oranges.jpg, date: 2025-01-11, tags: [fruit, pottery]}
- {image: pears.jpg, date: 2024-10-19, tags: [fruit]}
- {image: poppies.jpg, date: 2025-05-24, tags: [flowers, pottery]}
- {image: quiet-company.jpg, date: 2024-11-30, tags: [pottery]}
