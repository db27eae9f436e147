_id: OonPfnxcy7JPHsrh
_key: "!items!OonPfnxcy7JPHsrh"
name: Contortionist
type: skill
img: systems/sep-d100/assets/skills/physical.svg
folder: SyCFO9mukzbn9l6h
system:
  key: contortionist
  category: physical
  attribute: pp
  description: <p>Folding the body into spaces and through gaps that look too small for it.</p>
