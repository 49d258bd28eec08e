package routes

const (
	lowerVerbs = "get post put patch delete head options trace"
	titleVerbs = "Get Post Put Patch Delete Head Options Trace Connect"
	upperVerbs = "GET POST PUT PATCH DELETE HEAD OPTIONS TRACE CONNECT"
	scripts    = "javascript typescript"
)

// frameworks are those whose routes are added by calls. Of two rules that may read a call, the first that fits its arguments does.
var frameworks = []framework{
	{languages: "go", packages: "net/http", rules: []rule{
		{action: serves, names: "Handle HandleFunc", args: "path handler"},
		{action: strips, names: "StripPrefix", args: "path handler"},
	}},
	{languages: "go", packages: "github.com/gorilla/mux", slash: true, rules: []rule{
		{action: serves, names: "Handle HandleFunc", args: "path handler"},
		{action: serves, names: "Handler HandlerFunc", args: "handler"},
		{action: groups, names: "Path PathPrefix", args: "path"},
		{action: limits, names: "Methods", args: "method..."},
	}},
	{languages: "go", packages: "github.com/go-chi/chi", rules: []rule{
		{action: adds, names: titleVerbs, args: "path handler"},
		{action: adds, names: "Method MethodFunc", args: "method path handler"},
		{action: serves, names: "Handle HandleFunc", args: "path handler"},
		{action: groups, names: "Route", args: "path handler"},
		{action: groups, names: "Group", args: "handler"},
		{action: mounts, names: "Mount", args: "path handler"},
	}},
	{languages: "go", packages: "github.com/gin-gonic/gin github.com/julienschmidt/httprouter", slash: true, rules: []rule{
		{action: adds, names: upperVerbs + " Any", args: "path last"},
		{action: adds, names: "Handle Match Handler HandlerFunc", args: "method path last"},
		{action: groups, names: "Group", args: "path"},
	}},
	{languages: "go", packages: "github.com/labstack/echo", slash: true, rules: []rule{
		{action: adds, names: upperVerbs + " Any", args: "path handler"},
		{action: adds, names: "Add Match", args: "method path handler"},
		{action: groups, names: "Group", args: "path"},
	}},
	{languages: "go", packages: "github.com/gofiber/fiber", rules: []rule{
		{action: adds, names: titleVerbs + " All", args: "path? last"},
		{action: adds, names: "Add", args: "method path last"},
		{action: groups, names: "Group RouteChain", args: "path"},
		{action: groups, names: "Route", args: "path handler"},
		{action: mounts, names: "Mount Use", args: "path? last"},
	}},
	{languages: "go", packages: "gopkg.in/macaron.v1 github.com/flamego/flamego", blocks: true, rules: []rule{
		{action: adds, names: titleVerbs + " Any", args: "path? last"},
		{action: groups, names: "Group", args: "path handler"},
		{action: groups, names: "Combo", args: "path"},
	}},

	{languages: scripts, packages: "fastify fastify-plugin @fastify", rules: []rule{
		{action: adds, names: lowerVerbs + " all", args: "path last"},
		{action: adds, names: "route", args: "options"},
		{action: mounts, names: "register", args: "handler options"},
	}},
	{languages: scripts, packages: "hono @hono/zod-openapi", rules: []rule{
		{action: adds, names: lowerVerbs + " all", args: "path? last"},
		{action: adds, names: "on", args: "method path last"},
		{action: adds, names: "openapi", args: "options handler"},
		{action: groups, names: "basePath", args: "path"},
		{action: mounts, names: "route", args: "path handler"},
	}},
	{languages: scripts, packages: "express express-serve-static-core express-promise-router restify polka", rules: []rule{
		{action: adds, names: lowerVerbs + " del all", args: "path? last"},
		{action: groups, names: "route", args: "path"},
		{action: mounts, names: "use", args: "path? last"},
	}},
	{languages: scripts, packages: "koa koa-router @koa/router koa-mount", rules: []rule{
		{action: adds, names: lowerVerbs + " del all", args: "name? path last"},
		{action: groups, names: "Router KoaRouter", args: "options"},
		{action: renames, names: "prefix", args: "path"},
		{action: mounts, names: "use", args: "path? last"},
		{action: strips, names: "mount", args: "path? handler"},
	}},

	{languages: "python", packages: "flask quart flask_restful flask_restx flask_restplus flask_smorest apiflask", slash: true, rules: []rule{
		{action: adds, names: lowerVerbs, args: "path"},
		{action: adds, names: "route", args: "path", method: "GET"},
		{action: adds, names: "add_url_rule", args: "path _ handler", method: "GET"},
		{action: adds, names: "add_resource", args: "handler path aliases"},
		{action: groups, names: "Blueprint APIBlueprint Namespace"},
		{action: groups, names: "Api", args: "parent"},
		{action: groups, names: "namespace", args: "path"},
		{action: remounts, names: "register_blueprint add_namespace", args: "handler path"},
	}},
	{languages: "python", packages: "fastapi starlette", slash: true, rules: []rule{
		{action: adds, names: lowerVerbs, args: "path"},
		{action: adds, names: "route api_route websocket websocket_route", args: "path", method: "GET"},
		{action: adds, names: "add_route add_api_route add_websocket_route add_api_websocket_route Route APIRoute WebSocketRoute", args: "path handler", method: "GET"},
		{action: groups, names: "APIRouter FastAPI Starlette"},
		{action: groups, names: "Router", args: "handler"},
		{action: mounts, names: "include_router", args: "handler"},
		{action: mounts, names: "mount Mount", args: "path handler"},
	}},
	{languages: "python", packages: "aiohttp.web aiohttp", slash: true, rules: []rule{
		{action: adds, names: lowerVerbs + " view add_get add_post add_put add_patch add_delete add_head add_options add_view", args: "path handler"},
		{action: adds, names: "route add_route", args: "method path? handler"},
		{action: groups, names: "add_resource", args: "path"},
		{action: mounts, names: "add_routes", args: "handler"},
		{action: mounts, names: "add_subapp", args: "path handler"},
	}},

	{languages: "kotlin", packages: "io.ktor.server.routing io.ktor.routing", implicit: true, rules: []rule{
		{action: adds, names: lowerVerbs + " handle", args: "path? last"},
		{action: adds, names: "webSocket sse", args: "path? last", method: "GET"},
		{action: groups, names: "route", args: "path method last"},
		{action: groups, names: "route routing", args: "path? last"},
		{action: groups, names: "method", args: "method last"},
	}},
	{languages: "ruby", packages: "sinatra", implicit: true, rules: []rule{
		{action: adds, names: lowerVerbs, args: "path? last"},
		{action: groups, names: "namespace map", args: "path? last"},
		{action: mounts, names: "run use", args: "handler"},
	}},
	{languages: "csharp", rules: []rule{
		{action: adds, names: "MapGet MapPost MapPut MapPatch MapDelete", args: "path handler"},
		{action: adds, names: "MapMethods", args: "path method handler"},
		{action: groups, names: "MapGroup", args: "path"},
	}},
	{languages: "rust", packages: "axum", rules: []rule{
		{action: adds, names: "route", args: "path handler"},
		{action: mounts, names: "nest nest_service", args: "path handler"},
		{action: mounts, names: "merge", args: "handler"},
	}},
	{languages: "rust", packages: "actix_web actix-web", slash: true, rules: []rule{
		{action: adds, names: "route", args: "path? handler"},
		{action: adds, names: "to", args: "handler"},
		{action: adds, names: lowerVerbs, args: "path"},
		{action: groups, names: "scope resource", args: "path"},
		{action: mounts, names: "service configure", args: "handler"},
	}},
	{languages: "swift", packages: "Vapor", rules: []rule{
		{action: adds, names: "get post put patch delete", args: "path... last"},
		{action: adds, names: "webSocket", args: "path... last", method: "GET"},
		{action: adds, names: "on", args: "method path... last"},
		{action: groups, names: "group grouped", args: "path... last"},
		{action: mounts, names: "register"},
	}},
}

// ownRouter reads the calls on a router that the project wrote itself.
var ownRouter = framework{blocks: true, rules: []rule{
	{action: adds, names: lowerVerbs + " " + titleVerbs + " " + upperVerbs + " Any", args: "path last"},
	{action: adds, names: "Handle HandleFunc handle Add add AddRoute addRoute add_route Route route Register register on", args: "method path last"},
	{action: serves, names: "Handle HandleFunc", args: "path last"},
	{action: groups, names: "Group group Route", args: "path handler"},
	{action: mounts, names: "Mount mount", args: "path handler"},
}}
