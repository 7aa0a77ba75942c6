format: 5
order:
  draft.002de197: "2"
  english.0e0feefc: "1"
