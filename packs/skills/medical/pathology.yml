_id: UH2kOk4ZcSzV1rx5
_key: "!items!UH2kOk4ZcSzV1rx5"
name: Pathology
type: skill
img: systems/sep-d100/assets/skills/medical.svg
folder: ZfWO50JIOF8SlUej
system:
  key: pathology
  category: medical
  attribute: iq
  description: <p>Identifying a disease and tracing what it does to the body.</p>
  prerequisites: [biology, chemistry]
