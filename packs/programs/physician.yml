_id: qFQM1j7QxEPVAQ5D
_key: "!items!qFQM1j7QxEPVAQ5D"
name: Physician
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Diagnoses and operates, after long years of study.</p>
  slots:
    - options: [{ key: medical-doctor }]
      bonus: 5
    - options: [{ key: paramedic }]
    - options: [{ key: first-aid }]
    - options: [{ key: pathology }]
    - options: [{ key: biology }]
    - options: [{ key: chemistry }]
    - options: [{ key: math }]
