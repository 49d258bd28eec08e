package ruby_test

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
)

func TestClassesAndMixins(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"lib/base.rb":  "class Base\n  def save; end\n  def self.build = new\n  def only_instance; end\nend",
		"lib/more.rb":  "class Cart\n  def reopened; end\nend",
		"lib/tax.rb":   "class Tax\n  def rate; end\n  def save; end\nend",
		"lib/mix.rb":   "module Sums\n  def sum; end\n  module ClassMethods\n    def summed; end\n  end\nend\nmodule Finder\n  def look; end\nend",
		"lib/tools.rb": "module Tools\n  module_function\n  def round; end\nend",
		"lib/cart.rb": `hidden = 1
class Cart < Base
  include Sums
  extend Finder
  attr_reader :tax
  delegate :rate, to: :tax, prefix: true
  summed
  def initialize(other)
    @tax, @other = Tax.new, other
  end
  def save
    super
    sum; look; reopened; hidden
    tax.rate; @other.rate; tax_rate
    self.class.make
    Tools.round
    [tax].each { it.save }
    [tax].map(&:rate)
    send(:sum)
  end
  class << self
    def make = new(Tax.new).save
    def save = look && only_instance && build
  end
end`,
	})
	indextest.WantCalls(t, ix, "lib/cart.rb",
		"Cart: delegate -> unbound", "Cart.tax_rate: tax -> #Cart.tax", "Cart.tax_rate: rate -> lib/tax.rb#Tax.rate",
		"Cart: summed -> lib/mix.rb#ClassMethods.summed", "Cart.initialize: Tax -> lib/tax.rb#Tax",
		"Cart.save: save -> lib/base.rb#Base.save",
		"Cart.save: sum -> lib/mix.rb#Sums.sum", "Cart.save: look -> unbound", "Cart.save: reopened -> lib/more.rb#Cart.reopened", "Cart.save: hidden -> unbound",
		"Cart.save: tax -> #Cart.tax", "Cart.save: rate -> lib/tax.rb#Tax.rate", "Cart.save: rate -> lib/tax.rb#Tax.rate", "Cart.save: tax_rate -> #Cart.tax_rate",
		"Cart.save: make -> #Cart.make", "Cart.save: round -> lib/tools.rb#Tools.round",
		"Cart.save: tax -> #Cart.tax", "Cart.save: save -> lib/tax.rb#Tax.save",
		"Cart.save: tax -> #Cart.tax", "Cart.save: rate -> lib/tax.rb#Tax.rate",
		"Cart.save: sum -> lib/mix.rb#Sums.sum",
		"Cart.make: Tax -> lib/tax.rb#Tax", "Cart.make: self -> #Cart", "Cart.make: save -> #Cart.save",
		"Cart.save: look -> lib/mix.rb#Finder.look", "Cart.save: only_instance -> unbound", "Cart.save: build -> lib/base.rb#Base.build")
}

func TestRails(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"config/application.rb":            "",
		"app/models/application_record.rb": "class ApplicationRecord < ActiveRecord::Base; end",
		"app/models/user.rb":               "class User < ApplicationRecord\n  include Named\n  has_many :posts\n  def self.newest = order(:id).first\n  def ban; end\nend",
		"app/models/post.rb":               "class Post < ApplicationRecord\n  belongs_to :author, class_name: 'User'\n  scope :live, -> { where(live: true) }\n  def publish; end\nend",
		"app/models/concerns/named.rb":     "module Named\n  included do\n    has_one :post\n  end\n  class_methods do\n    def named; end\n  end\nend",
		"app/jobs/mail_job.rb":             "class MailJob < ActiveJob::Base\n  def perform(user) = user.ban\nend",
		"app/mailers/post_mailer.rb":       "class PostMailer < ActionMailer::Base\n  def sent = mail\nend",
		"app/controllers/posts_controller.rb": `class PostsController < ActionController::Base
  before_action :load_user, only: [:show], if: :known?
  def show
    @user.posts.live.each { |post| post.publish }
    Post.where(id: 1).first.author.ban
    User.newest.post.publish
    User.named
    MailJob.set(wait: 1).perform_later(@user)
    PostMailer.with(a: 1).sent.deliver_later
  end
  private
  def known? = true
  def load_user = @user = User.find(params[:id])
end`,
	})
	indextest.WantCalls(t, ix, "app/controllers/posts_controller.rb",
		"PostsController: load_user -> #PostsController.load_user", "PostsController: known? -> #PostsController.known?",
		"PostsController.show: posts -> app/models/user.rb#User.posts", "PostsController.show: live -> app/models/post.rb#Post.live",
		"PostsController.show: publish -> app/models/post.rb#Post.publish",
		"PostsController.show: author -> app/models/post.rb#Post.author", "PostsController.show: ban -> app/models/user.rb#User.ban",
		"PostsController.show: newest -> app/models/user.rb#User.newest", "PostsController.show: post -> app/models/concerns/named.rb#Named.post",
		"PostsController.show: publish -> app/models/post.rb#Post.publish", "PostsController.show: named -> app/models/concerns/named.rb#Named.named",
		"PostsController.show: perform -> app/jobs/mail_job.rb#MailJob.perform", "PostsController.show: sent -> app/mailers/post_mailer.rb#PostMailer.sent")
	indextest.WantCalls(t, ix, "app/jobs/mail_job.rb", "MailJob.perform: ban -> app/models/user.rb#User.ban")
	if !ix.File("app/jobs/mail_job.rb").Autoloaded {
		t.Error("a job is not autoloaded")
	}
}

func TestBlocks(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.rb": `def run(x)
  a if x
  unless x then b else c end
  case x when 1, 2 then d else e end
  f while x
  x && g
rescue IOError
  h
ensure
  i
end`})
	indextest.WantBlocks(t, ix, "a.rb", "a: if x", "b: else x", "c: if x", "d: case 1, 2", "e: case", "f: loop x", "g: if x", "h: catch IOError", "i: defer")
}

func spell(e facts.Expr) string {
	var args []string
	for _, arg := range e.Args() {
		args = append(args, spell(arg))
	}
	switch e.Op() {
	case facts.String:
		return fmt.Sprintf("%q", e.Name())
	case facts.Pair:
		return e.Name() + strings.Join(args, "") + ": " + spell(e.X())
	case facts.Declared:
		return "block"
	case facts.Call, facts.Array, facts.Concat:
		return e.CalledName() + "(" + strings.Join(args, ", ") + ")"
	}
	return e.Name()
}

func TestCallsKeepTheirArguments(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"routes.rb": `draw do
  resources :users, only: %i[show edit] do
    get "/a\tb/#{ID}" => 'it\'s#x', "as": :"b c"
  end
  execute(<<~SQL, 2)
    SELECT 1
  SQL
end`})
	var got []string
	for call := range ix.File("routes.rb").Calls() {
		line := spell(call)
		if in := call.In(); in != nil {
			line = in.File.Expr(in.Context).CalledName() + " > " + line
		}
		got = append(got, line)
	}
	indextest.WantLines(t, "calls", got,
		`resources > get(("/a\tb/", ID): "it's#x", as: "b c")`, `draw > resources("users", only: ("show", "edit"), block)`,
		`draw > execute("\n    SELECT 1\n  ", 2)`, "draw(block)")
}

func TestMethodsFromElsewhere(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"a.rb": `module Greets
  def greet = name + title
end
class Person
  include Greets
  def name; end
  def size; end
  Pair = Struct.new(:size) do
    def double = size + half
    def half; end
  end
  def pair = Pair.new.double
end
class Robot < Person
  include Greets
  def title; end
end
Robot.class_eval do
  def patched = title
end
def helper = Robot.new.patched
helper`,
		"b.rb": "helper",
	})
	indextest.WantCalls(t, ix, "a.rb",
		"Greets.greet: name -> #Person.name", "Greets.greet: title -> unbound",
		"Person.double: half -> #Person.half", "Person.pair: Pair -> #Pair", "Person.pair: double -> #Person.double",
		"patched: title -> #Robot.title", ": class_eval -> unbound",
		"helper: Robot -> #Robot", "helper: patched -> #patched", ": helper -> #helper")
	indextest.WantCalls(t, ix, "b.rb")
}

const modern = `class A < B
  def a(...) = b(...)
  def c(*, **, &) = d(*, **, &)
  def e(x:, y: 1)
    f(x:, y:)
    x => {name: String => n, **rest}
    case x
    in [Integer => first, *] | nil if y then first
    in {id: ^y} then [1].each { it + _1 }
    end
    a, (b, *c) = <<~ONE, <<-'TWO'
      #{g}
    ONE
    TWO
    text = <<~MD
      #{
        h(<<~MD)
          "inner" }
        MD
      }
    MD
    ok = x&.y
      && y
      || x
  end
  has_many :as, -> { order(:a) }, class_name: "::A"
  delegate :a, to: :class, prefix: true
  def_delegator :@a, :b, :c
  class << self; alias b a; end
end
__END__
data`

func TestAnyPartOfAFileIsRead(t *testing.T) {
	if problem := indextest.Build(t, map[string]string{"a.rb": modern}).File("a.rb").Problem; problem != "" {
		t.Errorf("valid code: %s", problem)
	}
	long := strings.Repeat("é", 300)
	files := map[string]string{"word.rb": "a = <<" + long + "\n", "quote.rb": "a = <<~'" + long + "'\n", "many.rb": "f(" + strings.Repeat("<<A, ", 300) + ")\n"}
	for i := range len(modern) {
		files[fmt.Sprintf("head%d.rb", i)], files[fmt.Sprintf("cut%d.rb", i)] = modern[:i], modern[:i]+modern[min(i+3, len(modern)):]
	}
	for _, f := range indextest.Build(t, files).Files {
		if f.Problem != "" && !strings.HasPrefix(f.Problem, "syntax error") {
			t.Errorf("%s: %s", f.Path, f.Problem)
		}
	}
}
