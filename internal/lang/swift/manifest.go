package swift

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
)

var targetKinds = []string{"target", "executableTarget", "testTarget", "macro", "plugin", "systemLibrary"}

// readPackage reads the targets of a Package.swift, which is Swift but always of one shape.
func (l *linker) readPackage(p *lang.Project, file string) {
	f := p.File(file)
	if len(f.Nodes) == 0 { // its facts were not kept
		var b lang.Builder
		text, _ := p.Read(file)
		b.Reset(file, text)
		parse(&b)
		f = b.Finish()
	}
	// A target is named in the same words where another depends on it, or where a product is made of it.
	mentions, offered := map[facts.Expr]bool{}, map[string]bool{}
	for call := range f.Calls() {
		for _, list := range []string{"dependencies", "plugins"} {
			for _, item := range call.Pair(list).Args() {
				mentions[item] = true
			}
		}
		for _, target := range call.Pair("targets").Args() {
			offered[target.Name()] = offered[target.Name()] || call.CalledName() == "library"
		}
	}
	for call := range f.Calls() {
		if slices.Contains(targetKinds, call.CalledName()) && !mentions[call] {
			if u := l.readTarget(p, file, call); u.Name != "" && u.Dir != "" {
				l.Units[u.Dir], l.public[u] = u, offered[u.Name]
			}
		}
	}
}

func (l *linker) readTarget(p *lang.Project, file string, call facts.Expr) *manifest.Unit {
	name := literal(call.Pair("name"))
	u := &manifest.Unit{Module: facts.Module{Name: name, Manifest: file, Ecosystem: "swift"}, Tests: call.CalledName() == "testTarget"}
	for _, folder := range []string{literal(call.Pair("path")), "Sources/" + name, "Source/" + name, "src/" + name, "Tests/" + name, "Plugins/" + name, "Sources"} {
		if dir := paths.Beside(file, folder); u.Dir == "" && folder != "" && p.HasDir(dir) && l.Units[dir] == nil && (folder != "Sources" || len(l.Units) == 0) {
			u.Dir = dir
		}
	}
	for _, item := range call.Pair("dependencies").Args() {
		if product := literal(item.Pair("name")); product != "" {
			l.packages[product] = cmp.Or(literal(item.Pair("package")), product)
			u.Requires = append(u.Requires, l.packages[product])
		} else if item.Op() == facts.String {
			u.Requires = append(u.Requires, item.Name())
		}
	}
	if call.CalledName() == "executableTarget" {
		u.Executables = []string{name}
	}
	return u
}

func literal(e facts.Expr) string {
	if e.Op() == facts.String {
		return e.Name()
	}
	return ""
}

// moduleName is how code spells the name of a target.
func moduleName(target string) string {
	return strings.ReplaceAll(strings.ReplaceAll(target, "-", "_"), " ", "_")
}

// guessModule makes a module for a file that no Package.swift places: a folder
// of Sources/, a folder beside an Xcode project, or else the whole repository.
func (l *linker) guessModule(file string, projects map[string]bool) {
	u := &manifest.Unit{Module: facts.Module{Dir: "."}}
	for dir := range paths.Ancestors(file) {
		if parent := paths.Dir(dir); dir != "." && (paths.Base(parent) == "Sources" && !projects[paths.Dir(parent)] || projects[parent]) {
			u.Dir, u.Name = dir, paths.Base(dir)
			if projects[parent] {
				l.xcode[u] = parent
			}
			break
		}
	}
	l.Units[u.Dir] = u
}

// xcodeFolders finds the folders that hold an Xcode project.
func xcodeFolders(p *lang.Project) map[string]bool {
	folders := map[string]bool{}
	for _, f := range p.Files {
		if at := strings.Index(f.Path, ".xcodeproj/"); at >= 0 {
			folders[paths.Dir(f.Path[:at])] = true
		}
	}
	return folders
}

// isStandard tells whether a module comes with Swift or with Apple's platforms.
func isStandard(name string) bool {
	return slices.Contains(platformModules, name)
}

var platformModules = strings.Fields(`Swift Foundation FoundationEssentials FoundationNetworking FoundationXML Dispatch Darwin Glibc Musl WinSDK ucrt
	Android Bionic WASILibc ObjectiveC os OSLog Observation Synchronization RegexBuilder Testing XCTest _Concurrency UIKit AppKit Cocoa SwiftUI SwiftData
	Combine CoreData CoreFoundation CoreGraphics CoreImage CoreLocation CoreServices CoreText CoreMedia CoreML CoreMotion CoreBluetooth CoreSpotlight
	AVFoundation AVKit Accelerate AppIntents AuthenticationServices BackgroundTasks Charts CloudKit CommonCrypto Contacts CryptoKit EventKit HealthKit ImageIO Intents
	LocalAuthentication MapKit MediaPlayer MessageUI Metal MetalKit MobileCoreServices Network Photos PhotosUI QuartzCore QuickLook SafariServices SceneKit Security
	SpriteKit StoreKit SystemConfiguration UniformTypeIdentifiers UserNotifications Vision WatchKit WebKit WidgetKit`)
