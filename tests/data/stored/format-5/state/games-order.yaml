format: 5
order:
  english.0e0feefc: "1"
  english.bd7799a7: "2"
