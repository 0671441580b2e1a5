hours: [are the galleries open late]
