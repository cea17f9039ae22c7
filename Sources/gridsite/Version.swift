let gridsiteVersion = "0.3.0"
