import Foundation

print("gridsite \(gridsiteVersion)")
