let gridsiteVersion = "0.2.0"
