_id: tAzIfhxTCBx6qqpq
_key: "!items!tAzIfhxTCBx6qqpq"
name: Play Music Instrument
type: skill
img: systems/sep-d100/assets/skills/domestic.svg
folder: r5dM31T3wQO4ogrP
system:
  key: play-music-instrument
  category: domestic
  attribute: iq
  description: <p>Playing one instrument, by ear or from a score. Picked twice, the playing is professional.</p>
  aliases: [Play Musical Instrument, Play Instrument, Musical Instrument]
  specialtyPrompt: Instrument
  secondaryCost: 1
