_id: XVde9fnD2TGpb1qj
_key: "!items!XVde9fnD2TGpb1qj"
name: Teaching
type: skill
img: systems/sep-d100/assets/skills/technical.svg
folder: WuDIqNfvPqLKmdzm
system:
  key: teaching
  category: technical
  attribute: iq
  description: <p>Explaining a subject so that a pupil can use it.</p>
  secondaryCost: 1
