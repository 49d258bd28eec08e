package ruby_test

import (
	"fmt"
	"testing"

	"omm/internal/index/indextest"
)

func TestRuby(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"shop.gemspec": "Gem::Specification.new do |s|\n s.name = 'shop'\n s.add_dependency 'nokogiri'\n s.add_dependency('net-ssh')\n # s.add_dependency 'old'\nend",
		"exe/shop":     "#!/usr/bin/env ruby\nrequire 'shop'\nrequire File.expand_path('../../lib/shop/tax', __FILE__)",
		"lib/shop.rb":  "module Shop\n  autoload :Cart, 'shop/cart'\nend",
		"lib/shop/cart.rb": `require "json"
require 'net/ssh'
require_relative "tax"
# require "shop/hidden"
require "shop/gone"
module Shop
  # Holds lines.
  class Cart < Base
    LIMIT = 3
    # Adds one.
    def add(line, n = 1)
      puts <<~TEXT, "require 'shop/hidden'", /Hidden'/
        Hidden #{Tax::RATE}
      TEXT
      Nokogiri.parse(String.new(Admin::User.first, ::User))
    end
    def self.empty = new
    private
    def hidden; end
  end
end`,
		"lib/shop/tax.rb":          "module Shop\n  module Tax\n    RATE = 1\n  end\nend",
		"lib/shop/base.rb":         "class Shop::Base; end",
		"lib/shop/hidden.rb":       "module Shop\n  class Hidden; end\nend",
		"lib/shop/json.rb":         "",
		"lib/ext/string.rb":        "class String; def shout; end; end",
		"app/models/user.rb":       "class User; end",
		"app/models/admin/user.rb": "module Admin\n  class User < ::User; end\nend",
		"spec/cart_spec.rb":        "require 'helper'",
		"spec/helper.rb":           "",
	})
	indextest.WantImports(t, ix, "lib/shop/cart.rb",
		"json -> external", "net/ssh -> external net-ssh", "tax -> lib/shop/tax.rb", "shop/gone -> unresolved", "Base -> lib/shop/base.rb (implicit)",
		"Nokogiri -> external nokogiri (implicit)", "User -> app/models/admin/user.rb (implicit)", "User -> app/models/user.rb (implicit)")
	indextest.WantImports(t, ix, "exe/shop", "shop -> lib/shop.rb", "../lib/shop/tax -> lib/shop/tax.rb")
	indextest.WantImports(t, ix, "spec/cart_spec.rb", "helper -> spec/helper.rb")
	indextest.WantDeps(t, ix, "lib/shop.rb", "lib/shop/cart.rb:2")
	indextest.WantDeps(t, ix, "app/models/admin/user.rb", "~app/models/user.rb:2 User")
	indextest.WantSymbols(t, ix, "lib/shop/cart.rb", "6 type Shop | module Shop", "8 class Cart | class Cart < Base | Holds lines.", "9 const LIMIT | LIMIT",
		"11 method Cart.add | def add(line, n = 1) | Adds one.", "17 method Cart.empty | def self.empty")
	m := ix.Modules[0]
	indextest.WantLines(t, "entry, role and module", []string{fmt.Sprintln(ix.File("exe/shop").Entry, ix.File("spec/helper.rb").Role, m.Name, m.Requires, m.Executables)},
		"true test shop [net-ssh nokogiri] [shop]\n")
}

func TestRailsAssociations(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"app/models/order.rb": `class Order < ApplicationRecord
  has_many :order_entries
  belongs_to :buyer,
    class_name: "Admin::User"
  belongs_to :owner, polymorphic: true
  validates :buyer
end`,
		"app/models/order_entry.rb": "class OrderEntry; end",
		"app/models/admin/user.rb":  "class Admin::User; end",
		"app/models/buyer.rb":       "class Buyer; end",
		"app/models/owner.rb":       "class Owner; end",
	})
	indextest.WantDeps(t, ix, "app/models/order.rb", "~app/models/admin/user.rb:3 User", "~app/models/order_entry.rb:2 OrderEntry")
}

func TestAssociationsFindIrregularNames(t *testing.T) {
	for plural, class := range map[string]string{
		"people": "Person", "categories": "Category", "statuses": "Status", "addresses": "Address", "api_keys": "APIKey", "analyses": "Analysis",
		"movies": "Movie", "shelves": "Shelf", "children": "Child", "media": "Medium", "news": "News", "houses": "House", "caches": "Cache",
	} {
		ix := indextest.Build(t, map[string]string{"team.rb": "class Team\n  has_many :" + plural + "\nend", "other.rb": "class " + class + "; end"})
		indextest.WantDeps(t, ix, "team.rb", "~other.rb:2 "+class)
	}
}

func TestInheritedConstants(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"limits.rb": "module Limits\n  MAX = 1\nend",
		"base.rb":   "class Base\n  include Limits\nend\nclass Hen < Egg; MAX; end\nclass Egg < Hen; end",
		"cart.rb":   "class Cart < Base\n  def full? = MAX\nend",
	})
	indextest.WantDeps(t, ix, "cart.rb", "~base.rb:1 Base", "~limits.rb:2 MAX")
}
