_id: iKnoPlE7fWtTwIm3
_key: "!items!iKnoPlE7fWtTwIm3"
name: Bodyguard & Bouncer/Doorman
type: program
img: systems/sep-d100/assets/program.svg
system:
  kind: general
  credit: From the example in Aaron Sketchley's Step 5
  description: <p>Stands between a client, or a door, and trouble.</p>
  slots:
    - options: [{ key: camouflage }]
    - options: [{ key: athletics }]
    - options: [{ key: hand-to-hand-basic }]
    - options: [{ key: streetwise }]
    - options: [{ key: wp-pistol }]
