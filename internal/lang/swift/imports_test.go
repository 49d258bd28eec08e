package swift_test

import (
	"testing"

	"omm/internal/index/indextest"
)

func TestSwiftPackage(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"Package.swift": `import PackageDescription
let package = Package(name: "shop", targets: [
  .executableTarget(name: "App", dependencies: [.target(name: "shop-core"), .product(name: "NIO", package: "swift-nio")]),
  .target(name: "shop-core", path: "Core"), .target(name: "Apart"),
  .testTarget(name: "Checks", dependencies: ["App"]),
])`,
		"Sources/App/App.swift": `import Foundation
import NIO
#if os(Linux)
import shop_core
#endif
/// Runs the shop.
@main
struct App: Sendable {
    private(set) var order: Order
    init(n: Int) {}
    package static func main() async throws(Failure) {
        print("\(Page(")").asSlug()) Hidden", #"\(Hidden) " {"#, Lonely())
    }
    private func hidden() {}
}
protocol Priced { func price() -> Int }
extension Order { func total() -> Int { 1 } }`,
		"Sources/App/Page.swift":     "final class Page {}",
		"Sources/App/Slug.swift":     "extension Page { func asSlug() {} }",
		"Sources/App/Hidden.swift":   "enum Hidden {}\nprivate struct Order {}",
		"Sources/Apart/Lonely.swift": "public struct Lonely {}",
		"Core/Order.swift":           "public actor Order {}",
		"Core/Page.swift":            "public struct Page {}",
		"Tests/Checks/All.swift":     "@testable import App\nlet page = Page()",
	})
	indextest.WantImports(t, ix, "Sources/App/App.swift", "Foundation -> external", "NIO -> external swift-nio", "shop_core -> Core/Order.swift",
		"Page -> Sources/App/Page.swift (implicit)", "asSlug -> Sources/App/Slug.swift (implicit)")
	indextest.WantImports(t, ix, "Tests/Checks/All.swift", "App -> Sources/App/Page.swift")
	indextest.WantSymbols(t, ix, "Sources/App/App.swift",
		"8 class App | struct App: Sendable | Runs the shop.", "10 method App.init | init(n: Int)", "11 method App.main | static func main() async throws",
		"16 interface Priced | protocol Priced", "16 method Priced.price | func price() -> Int", "17 method Order.total | func total() -> Int")
	indextest.WantRoles(t, ix, "Sources/App/App.swift source entry", "Package.swift other", "Tests/Checks/All.swift test")
	indextest.WantModules(t, ix, "Sources/Apart Apart [] []", "Sources/App App [shop-core swift-nio] [App]", "Tests/Checks Checks [App] []", "Core shop-core [] []")
}

func TestSwiftXcodeProject(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"ios/Shop.xcodeproj/project.pbxproj": "",
		"ios/Shop/Views/Home.swift":          "import SwiftUI\nstruct Home: View { let model: Model; let theme: Theme; let fake: Fake }",
		"ios/Shop/Model.swift":               "class Model {}",
		"ios/Shared/Theme.swift":             "struct Theme {}",
		"ios/ShopUITests/Fake.swift":         "struct Fake {}",
		"mac/Model.swift":                    "class Model {}",
	})
	indextest.WantDeps(t, ix, "ios/Shop/Views/Home.swift", "~ios/Shared/Theme.swift:2 Theme", "~ios/Shop/Model.swift:2 Model")
}

func TestANestedTypeHidesItsNamesakeInAnExtension(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"Cart.swift": "struct Cart { struct Line { let n: Int } }",
		"Make.swift": "extension Cart { func first() -> Line { Line(n: 1) } }",
		"Line.swift": "struct Line { let slope: Double }",
	})
	indextest.WantDeps(t, ix, "Make.swift", "~Cart.swift:1 Cart")
	indextest.WantCalls(t, ix, "Make.swift", "Cart.first: Line -> Cart.swift#Cart.Line")
}
