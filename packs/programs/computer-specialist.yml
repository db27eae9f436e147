_id: 3RZpFErAoAcy0J7k
_key: "!items!3RZpFErAoAcy0J7k"
name: Computer Specialist
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Writes software, and gets into other people's.</p>
  slots:
    - options: [{ key: computer-operation }]
      bonus: 10
    - options: [{ key: computer-programming }]
      bonus: 10
    - options: [{ key: math }]
    - options: [{ key: basic-electronics }]
    - options: [{ key: computer-engineer }, { key: cryptography }]
      bonus: 5
