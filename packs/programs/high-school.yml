_id: qDtdt86Jrd1eI7qg
_key: "!items!qDtdt86Jrd1eI7qg"
name: High School
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: highSchool
  credit: The SEP d100 project's own
  description: <p>What stays of school for someone who went no further.</p>
  slots:
    - options: [{ key: math }]
    - options: [{ key: computer-operation }]
    - options: [{ key: athletics }, { key: running }, { key: swimming }]
    - options: [{ key: art }, { key: cook }, { key: sing }]
