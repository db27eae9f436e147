_id: wHtTMIOz8KggwElc
_key: "!items!wHtTMIOz8KggwElc"
name: Office Assistant
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: From the example in Aaron Sketchley's Step 5
  description: <p>Keeps an office running, and knows who really runs it.</p>
  slots:
    - options: [{ key: intelligence }]
    - options: [{ key: streetwise }]
    - options: [{ key: math }]
      bonus: 5
      extraPicks: 1
    - options: [{ key: computer-operation }]
      bonus: 8
      extraPicks: 1
    - options: [{ key: research }]
