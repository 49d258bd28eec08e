package schema

// orms are the libraries whose models are read.
func orms() []*orm {
	return []*orm{{
		packages: "gorm.io/gorm github.com/jinzhu/gorm", find: (*reader).gormModels,
		builds: "Model Table Where Or Not Order Limit Offset Preload Joins Select Omit Group Having Distinct Unscoped Scopes Clauses Set Association Attrs Assign",
		reads:  "First Last Take Find Count Pluck Scan Rows Row FindInBatches FirstOrInit Related",
		writes: "Create CreateInBatches Save Update Updates UpdateColumn UpdateColumns Delete FirstOrCreate",
		takes:  "Model First Last Take Find FindInBatches FirstOrInit Create CreateInBatches Save Updates Delete FirstOrCreate",
	}, {
		packages: "django", find: (*reader).djangoModels,
		builds: "filter exclude all order_by annotate select_related prefetch_related select_for_update values values_list only defer distinct using",
		reads:  "get aget first last count exists aggregate latest earliest in_bulk iterator refresh_from_db get_object_or_404 get_list_or_404",
		writes: "create acreate save asave update aupdate delete adelete get_or_create update_or_create bulk_create bulk_update create_user",
		takes:  "get_object_or_404 get_list_or_404",
	}, {
		packages: "sqlalchemy sqlmodel flask_sqlalchemy SQLAlchemy", find: (*reader).sqlAlchemyModels,
		builds: "query select select_from filter filter_by where order_by options limit offset join outerjoin group_by with_entities distinct",
		reads:  "get get_or_404 first first_or_404 one one_or_none all count scalar paginate refresh",
		writes: "add add_all merge insert update delete",
		takes:  "query select select_from get get_or_404 refresh add add_all merge insert update delete",
	}, {
		packages: "rails activerecord ActiveRecord sinatra-activerecord", find: (*reader).activeRecordModels,
		builds: "where not order limit offset joins left_joins includes preload eager_load group distinct unscoped all",
		reads:  "find find_by find_by! find_each find_in_batches find_or_initialize_by first first! last take pluck pick ids count sum maximum minimum exists? reload",
		writes: `create create! save save! update update! update_all update_attribute update_attributes update_column update_columns destroy destroy! destroy_all destroy_by delete
			delete_all delete_by insert insert_all upsert upsert_all find_or_create_by find_or_create_by! first_or_create first_or_create! touch increment! decrement! toggle!`,
	}, {
		packages: "Illuminate laravel", find: (*reader).eloquentModels,
		builds: "query newQuery where whereIn whereNull whereNotNull whereHas orWhere with withCount withTrashed orderBy latest select take skip limit scopes",
		reads:  "all get find findOrFail findMany first firstOrFail firstWhere firstOrNew pluck count exists paginate simplePaginate chunk refresh",
		writes: "create forceCreate save saveOrFail update delete forceDelete destroy restore insert upsert updateOrCreate firstOrCreate increment decrement truncate",
	}, {
		packages: "Doctrine doctrine", find: (*reader).doctrineModels,
		builds: "getRepository", reads: "find findAll findBy findOneBy count createQueryBuilder", writes: "persist remove",
		takes: "getRepository find persist remove",
	}, {
		packages: "jakarta.persistence javax.persistence org.springframework.data", find: (*reader).jpaModels,
		reads:  "find findAll findById findAllById findOne findByIdOrNull getOne getById getReferenceById existsById count",
		writes: "save saveAll saveAndFlush insert persist merge remove delete deleteById deleteAll deleteAllById deleteAllInBatch",
		takes:  "find persist merge remove",
	}, {
		packages: "com.baomidou", find: (*reader).tableNameModels,
		reads:  "selectById selectOne selectList selectPage selectCount selectBatchIds selectMaps exists",
		writes: "insert update updateById delete deleteById deleteBatchIds",
	}, {
		packages: entPackage, find: (*reader).entModels,
	}, {
		packages: "org.jetbrains.exposed", find: (*reader).exposedModels,
		builds: "slice join innerJoin leftJoin", reads: "select selectAll",
		writes: "insert insertAndGetId insertIgnore batchInsert upsert replace update deleteWhere deleteAll",
	}, {
		packages: "typeorm", find: (*reader).typeORMModels,
		builds: "getRepository createQueryBuilder where andWhere orWhere orderBy leftJoin leftJoinAndSelect innerJoin innerJoinAndSelect select skip take",
		reads:  "find findBy findOne findOneBy findOneOrFail findOneByOrFail findAndCount findByIds count countBy exists existsBy getOne getMany getManyAndCount getCount",
		writes: "save insert update upsert delete remove softDelete softRemove restore increment decrement",
		takes:  "getRepository createQueryBuilder find findBy findOne findOneBy count save insert update delete remove",
	}, {
		packages: "sequelize sequelize-typescript", find: (*reader).sequelizeModels,
		builds: "scope unscoped", reads: "findAll findOne findByPk findById findAndCountAll count sum max min reload",
		writes: "create bulkCreate findOrCreate update upsert destroy save increment decrement",
	}, {
		packages: "drizzle-orm", find: (*reader).drizzleModels,
		reads: "from innerJoin leftJoin rightJoin findMany findFirst $count", writes: "insert update delete",
		takes: "from innerJoin leftJoin rightJoin $count insert update delete",
	}, {
		packages: "mongoose @nestjs/mongoose", find: (*reader).mongooseModels,
		reads: "find findOne findById countDocuments count exists aggregate distinct paginate",
		writes: `create save insertMany update updateOne updateMany replaceOne remove deleteOne deleteMany bulkWrite findByIdAndUpdate findOneAndUpdate
			findByIdAndDelete findOneAndDelete findByIdAndRemove findOneAndRemove`,
	}, {
		packages: "Microsoft.EntityFrameworkCore", find: (*reader).entityFrameworkModels,
		builds: "Set Where Select Include ThenInclude OrderBy OrderByDescending Skip Take GroupBy AsNoTracking AsQueryable",
		reads: `Find FindAsync First FirstAsync FirstOrDefault FirstOrDefaultAsync Single SingleAsync SingleOrDefault SingleOrDefaultAsync ToList ToListAsync ToArray ToArrayAsync
			Any AnyAsync Count CountAsync LongCountAsync`,
		writes: "Add AddAsync AddRange AddRangeAsync Update UpdateRange Remove RemoveRange ExecuteUpdate ExecuteUpdateAsync ExecuteDelete ExecuteDeleteAsync",
		takes:  "Add AddAsync Update Remove",
	}, {
		packages: "Fluent FluentKit", find: (*reader).fluentModels,
		builds: "query filter sort with join limit set", reads: "find all first count paginate", writes: "save create update delete",
	}}
}

var prisma = &orm{
	reads:  "findUnique findUniqueOrThrow findFirst findFirstOrThrow findMany count aggregate groupBy",
	writes: "create createMany createManyAndReturn update updateMany upsert delete deleteMany",
}
