test = From a zip
