"""Fine-tunes Askback's encoder. `npm run train` prepares the examples and runs these commands in order."""
