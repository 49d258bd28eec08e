package schema_test

import "testing"

func TestLibraries(t *testing.T) {
	for name, test := range map[string]struct {
		source files
		want   []string
	}{
		"GORM": {files{"go.mod": "module a\nrequire gorm.io/gorm v1.0.0", "a.go": `package a
import "gorm.io/gorm"
type Person struct { ID uint; Pets []Pet }
type Pet struct { ID uint; PersonID uint; Name string ` + "`gorm:\"column:title\"`" + ` }
func Setup(db *gorm.DB) { db.AutoMigrate(&Person{}, &Pet{}) }
func List(db *gorm.DB) { var pets []Pet; db.Where("a").Find(&pets) }
func Set(db *gorm.DB) { db.Model(&Person{}).Where("a").Update("a", 1) }`},
			[]string{"people(*id) w:Set", "pets(*id person_id>people title) r:List"}},
		"Django": {files{"shop/models.py": `from django.db import models
class Base(models.Model):
    at = models.DateField()
    class Meta:
        abstract = True
class Tag(models.Model):
    class Meta:
        db_table = "tags"
class Item(Base):
    tag = models.ForeignKey("Tag")
def show():
    return Item.objects.filter(a=1)
def clear(names):
    names.delete()
    Tag.objects.filter(a=1).delete()
`}, []string{"shop_item(*id at tag_id>tags) r:show", "tags(*id) w:clear"}},
		"SQLAlchemy and Alembic": {files{
			"alembic/versions/b_first.py": "from alembic import op\nimport sqlalchemy as sa\nrevision = 'b'\ndown_revision = None\ndef upgrade():\n" +
				"    op.create_table('users', sa.Column('id', sa.Integer(), primary_key=True), sa.Column('x', sa.Text()))\ndef downgrade():\n    op.drop_table('users')\n",
			"alembic/versions/a_second.py": "from alembic import op\nrevision = 'a'\ndown_revision = 'b'\ndef upgrade():\n" +
				"    with op.batch_alter_table('users') as b:\n        b.alter_column('x', new_column_name='name')\n",
			"app.py": `from sqlalchemy import Column, ForeignKey, select
from sqlalchemy.orm import DeclarativeBase
class Base(DeclarativeBase): pass
class User(Base):
    __tablename__ = "users"
    id = Column(primary_key=True)
class Note(Base):
    __tablename__ = "notes"
    by = Column(ForeignKey("users.id"))
def show(session): return session.scalars(select(User).where(1))
def write(session): session.add(Note())
`}, []string{"notes(by>users) w:write", "users(*id name) r:show"}},
		"Active Record": {files{
			"Gemfile": `gem "rails"`,
			"db/migrate/1_a.rb": "class A < ActiveRecord::Migration[7.0]\n def change\n  create_table :people do |t|\n   t.string :a, :b\n   t.index :a\n  end\n" +
				"  add_reference :people, :boss, foreign_key: {to_table: :people}\n  remove_column :people, :a, :string\n end\n def down\n  drop_table :people\n end\nend",
			"app/models/person.rb": "class Person < ActiveRecord::Base\n def self.top\n  where(a: 1).first\n end\n def bump\n  update!(b: 1)\n end\nend",
		}, []string{"people(*id b boss_id>people) r:Person.top w:Person.bump"}},
		"a Rails engine": {files{
			"Gemfile":                 `gem "rails"`,
			"lib/desk/engine.rb":      "module Desk\n class Engine < ::Rails::Engine\n  isolate_namespace Desk\n end\nend",
			"app/models/desk/note.rb": "module Desk\n class Note < ActiveRecord::Base\n end\nend",
			"app/models/admin/key.rb": "module Admin\n class Key < ActiveRecord::Base\n end\nend",
		}, []string{"desk_notes()", "keys()"}},
		"Laravel": {files{
			"database/migrations/1_a.php": `<?php use Illuminate\Support\Facades\Schema;
return new class { function up() { Schema::create('posts', function ($t) { $t->id(); $t->foreignId('post_id')->constrained(); $t->text('a'); $t->unique('a'); });
 $drop = fn ($t) => $t->dropColumn(['a']); Schema::table('posts', $drop); } function down() { Schema::dropIfExists('posts'); } };`,
			"app/Post.php": `<?php use Illuminate\Database\Eloquent\Model;
class Post extends Model {} function show() { return Post::where('a')->get(); } function wipe() { DB::table('posts')->where('a')->delete(); }`,
		}, []string{"posts(*id post_id>posts) r:show w:wipe"}},
		"Spring Data": {files{"A.java": `import jakarta.persistence.*; import org.springframework.data.jpa.repository.*;
@Entity @Table(name = "owners") class Owner { @Id int id; @OneToMany List<PetType> types; }
@Entity class PetType { @Id int id; String shortName; @ManyToOne Owner owner; }
interface Types extends JpaRepository<PetType, Integer> { PetType findByShortName(String n); @Query("select o from Owner o") Owner any(); }
class S { Types types; void a() { types.findByShortName(""); } void b() { types.save(null); } void c() { types.any(); } }`},
			[]string{"owners(*id) r:Types.any r:S.c", "pet_type(*id short_name owner_id>owners) r:S.a w:S.b"}},
		"Exposed": {files{"a.kt": `import org.jetbrains.exposed.sql.*
object Cities : IntIdTable("cities") { val name = varchar("name", 9) }
object Users : Table() { val city = reference("city_id", Cities) }
fun add() { Users.insert { } }
fun list() { Cities.selectAll() }`}, []string{"Users(city_id>cities) w:add", "cities(*id name) r:list"}},
		"Prisma": {files{
			"schema.prisma": "model User {\n id Int @id\n posts Post[]\n @@map(\"users\")\n}\nmodel Post {\n by User @relation(fields: [byId], references: [id])\n byId Int @map(\"by_id\")\n}",
			"a.ts":          "export function list(prisma) { prisma.user.findMany() }\nexport function add(prisma) { prisma.post.create({}) }",
		}, []string{"Post(by_id>users) w:add", "users(*id) r:list"}},
		"TypeORM": {files{"a.ts": `import {Entity, Column, ManyToOne, PrimaryColumn, Repository} from 'typeorm'
@Entity() export class BlogPost { @PrimaryColumn() id: number; @Column('text') body: string; @ManyToOne(() => BlogPost) parent: BlogPost; cache: string }
export class S { constructor(private posts: Repository<BlogPost>) {} a() { this.posts.find() } b() { this.posts.save({}) } }`},
			[]string{"blog_post(*id body parentId>blog_post) r:S.a w:S.b"}},
		"Drizzle": {files{"a.ts": `import {pgTable, serial, integer} from 'drizzle-orm/pg-core'
export const users = pgTable('users', {id: serial().primaryKey(), bossId: integer('boss_id').references(() => users.id)})
export function a(db) { db.select().from(users) }
export function b(db) { db.insert(users).values({}) }`}, []string{"users(*id boss_id>users) r:a w:b"}},
		"Sequelize": {files{"a.js": `const {Sequelize, DataTypes} = require('sequelize'); const s = new Sequelize()
const Task = s.define('Task', {title: DataTypes.STRING}, {timestamps: false})
Task.belongsTo(Task, {foreignKey: 'parentId'})
function a() { Task.findAll() }
async function b() { const task = await Task.findByPk(1); task.destroy() }`}, []string{"Tasks(*id title parentId>Tasks) r:a r:b w:b"}},
		"Mongoose": {files{
			"m.js": "const mongoose = require('mongoose')\nconst s = new mongoose.Schema({name: String, by: {type: String, ref: 'Story'}})\nmodule.exports = mongoose.model('Story', s)",
			"a.js": "const Story = require('./m')\nfunction a() { Story.find() }\nfunction b() { new Story({}).save() }",
		}, []string{"stories(*_id name by>stories) r:a w:b"}},
		"Knex": {files{
			"migrations/1_a.js": "exports.up = k => k.schema.createTable('users', t => { t.increments(); t.integer('boss').references('id').inTable('users') })\n" +
				"exports.down = k => k.schema.dropTable('users')",
			"a.js": "const db = require('knex')({})\nfunction a() { db('users').where({}) }\nfunction b() { db('users').where({}).update({}) }",
		}, []string{"users(*id boss>users) r:a w:b"}},
		"Entity Framework": {files{"a.cs": `using Microsoft.EntityFrameworkCore;
class Blog { public int Id {get;set;} public List<Post> Posts {get;set;} }
class Post { public int Id {get;set;} public int BlogId {get;set;} public Blog Blog {get;set;} }
class C : DbContext { public DbSet<Blog> Blogs => Set<Blog>(); public DbSet<Post> Posts {get;set;} void M(ModelBuilder m) { m.Entity<Post>().ToTable("Entries"); } }
class S { C c; void A() { c.Blogs.Where(b => true).ToList(); } void B() { c.Posts.Add(new Post()); } }`},
			[]string{"Blogs(*Id) r:S.A", "Entries(*Id BlogId>Blogs) w:S.B"}},
	} {
		t.Run(name, func(t *testing.T) { wantTables(t, test.source, test.want...) })
	}
}
