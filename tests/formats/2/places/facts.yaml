hours: 7 am to 9 pm
