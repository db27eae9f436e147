_id: 2MB5GGBVYCehOh0q
_key: "!items!2MB5GGBVYCehOh0q"
name: Investigator
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: The SEP d100 project's own
  description: <p>Asks questions until the story holds together.</p>
  slots:
    - options: [{ key: intelligence }]
      bonus: 10
    - options: [{ key: research }]
      bonus: 5
    - options: [{ key: streetwise }]
      bonus: 5
    - options: [{ key: pick-locks }, { key: impersonation }, { key: lip-reading }]
    - options: [{ key: wp-pistol }]
