let gridsiteVersion = "0.1.0"
