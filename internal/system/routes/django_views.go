package routes

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// viewActions are REST framework's actions. A generic view or a mixin has one if the word is in its name.
var viewActions = []struct {
	name, word, method string
	detail             bool
	hooks              string // what a class overrides to take part in it
}{
	{"list", "List", "GET", false, "get_queryset"},
	{"create", "Create", "POST", false, "perform_create"},
	{"retrieve", "Retrieve", "GET", true, "get_object get_queryset"},
	{"update", "Update", "PUT", true, "perform_update"},
	{"partial_update", "Update", "PATCH", true, "update perform_update"},
	{"destroy", "Destroy", "DELETE", true, "perform_destroy"},
}

// Django's generic views, by whether they take a form.
const (
	displayViews = "TemplateView ListView DetailView RedirectView ArchiveIndexView YearArchiveView MonthArchiveView WeekArchiveView DayArchiveView " +
		"DateDetailView FilterView PasswordChangeDoneView PasswordResetDoneView PasswordResetCompleteView"
	formViews = "FormView CreateView UpdateView DeleteView LoginView PasswordChangeView PasswordResetView PasswordResetConfirmView"
	postViews = "LogoutView ObtainAuthToken TokenObtainPairView TokenRefreshView TokenVerifyView TokenBlacklistView"
)

// view lists the methods that a view takes, each with its handler.
func (u *urlconfs) view(v program.Value, depth int) (found []endpoint) {
	for _, source := range u.Sources(v) {
		if source.CalledName() == "as_view" {
			return u.classView(source)
		}
	}
	if inner := v.Argument(0); v.IsCall() && depth < maxDepth && (inner.IsCall() || inner.Target() != nil) { // a decorator
		if found = u.view(inner, depth+1); found[0].handler != nil || found[0].method != "" {
			return found
		}
	}
	handler := u.Handler(v)
	var methods []string
	if a, ok := program.AnnotationOn(handler, "api_view", "require_http_methods", "require_GET", "require_POST", "require_safe"); ok {
		if methods = u.methods(program.Of(a.Expr).Argument(0, "http_method_names", "request_method_list")); methods == nil {
			methods = []string{cmp.Or(httpMethod(strings.TrimPrefix(a.Name, "require_")), "GET")}
		}
	}
	for _, method := range orEmpty(methods) {
		found = append(found, endpoint{method, handler})
	}
	return found
}

// classView reads a call of as_view. Where the class leaves a method to the framework, its handler is the hook that it overrides, or the class.
func (u *urlconfs) classView(call program.Value) (found []endpoint) {
	class, bases := call.Receiver().Target(), []string{call.Receiver().Name()}
	if class != nil && class.Kind.IsType() {
		_, bases = u.lineage(class)
	}
	for _, actions := range u.Sources(call.Argument(0, "actions")) {
		for _, pair := range actions.Args() {
			if method := httpMethod(pair.Name()); method != "" {
				found = append(found, endpoint{method, u.actionHandler(class, pair.X().Name())})
			}
		}
	}
	if found != nil {
		return found
	}
	inherited := map[string]*facts.Symbol{}
	for _, base := range bases {
		name := strs.LastPart(base)
		if isOneOf(name, displayViews) || isOneOf(name, formViews) {
			inherited["GET"] = u.hook(class, "get_context_data get_queryset get_redirect_url get_object")
		}
		if isOneOf(name, formViews) || isOneOf(name, postViews) {
			inherited["POST"] = u.hook(class, "form_valid")
		}
		for _, a := range viewActions {
			if strings.HasSuffix(name, "APIView") && strings.Contains(name, a.word) {
				inherited[a.method] = u.actionHandler(class, a.name)
			}
		}
	}
	for _, name := range [...]string{"get", "post", "put", "patch", "delete", "head", "options"} {
		handler, has := inherited[httpMethod(name)]
		if own := u.member(class, name); (has || own != nil) && u.allows(class, httpMethod(name)) {
			found = append(found, endpoint{httpMethod(name), cmp.Or(own, handler)})
		}
	}
	if found == nil {
		return []endpoint{{"", cmp.Or(u.member(class, "dispatch"), class)}}
	}
	return found
}

// attribute is the value of a class's attribute.
func (u *urlconfs) attribute(class *facts.Symbol, name string) program.Value {
	if s := u.member(class, name); s != nil {
		return program.Of(s.File.Expr(s.Value))
	}
	return program.Value{}
}

func (u *urlconfs) allows(class *facts.Symbol, method string) bool {
	only := u.methods(u.attribute(class, "http_method_names"))
	return only == nil || slices.Contains(only, method)
}

func (u *urlconfs) actionHandler(class *facts.Symbol, action string) *facts.Symbol {
	handler := u.member(class, action)
	for _, a := range viewActions {
		if a.name == action && handler == nil {
			if handler = u.hook(class, a.hooks); handler == class { // the framework then has the serializer save the row
				handler = cmp.Or(u.member(u.attribute(class, "serializer_class").Target(), strings.TrimPrefix(action, "partial_")), class)
			}
		}
	}
	return cmp.Or(handler, class)
}

// hook is the first of some methods that a class itself declares, or else the class, which says more than a shared mixin does.
func (u *urlconfs) hook(class *facts.Symbol, names string) *facts.Symbol {
	for name := range strings.FieldsSeq(names) {
		if s := u.member(class, name); s != nil && s.Parent == class {
			return s
		}
	}
	return class
}

// viewset adds the routes of a viewset's actions, its own and those of its mixins.
func (u *urlconfs) viewset(class *facts.Symbol, prefix, slash string, at facts.Place) {
	lineage, bases := u.lineage(class)
	add := func(method string, detail bool, rest string, at facts.Place, handler *facts.Symbol) {
		path := prefix
		if detail {
			path += "/{" + cmp.Or(u.text(u.attribute(class, "lookup_url_kwarg")), u.text(u.attribute(class, "lookup_field")), "pk") + "}"
		}
		if u.allows(class, method) {
			u.route([]string{method}, joinPath(strings.TrimSuffix(path+"/"+rest, "/")+slash), at, handler)
		}
	}
	for _, a := range viewActions {
		if u.member(class, a.name) != nil || slices.ContainsFunc(bases, func(base string) bool {
			name := strs.LastPart(base)
			return name == "ModelViewSet" || name == "ReadOnlyModelViewSet" && a.method == "GET" ||
				strings.Contains(name, a.word) && (strings.HasSuffix(name, "ModelMixin") || strings.HasSuffix(name, "APIView"))
		}) {
			add(a.method, a.detail, "", at, u.actionHandler(class, a.name))
		}
	}
	for _, typ := range lineage {
		for _, s := range u.Linker(typ.File).Members(typ) {
			for _, a := range program.Annotations(s) {
				action, methods := s, []string(nil)
				if a.X().Name() == "mapping" { // @other.mapping.delete
					action, methods = cmp.Or(a.X().X().Target(), u.member(class, a.X().X().Name())), []string{httpMethod(a.Name)}
				} else if a.Name != "action" || u.member(class, s.Name) != s {
					continue
				}
				if declared, ok := program.AnnotationOn(action, "action"); ok {
					call := program.Of(declared.Expr)
					if methods == nil {
						methods = u.methods(call.Argument(0, "methods"))
					}
					for _, method := range orEmpty(methods) {
						add(cmp.Or(method, "GET"), call.Argument(1, "detail").Name() == "True", cmp.Or(regexpPath(u.text(call.Argument(2, "url_path"))), action.Name), a.Place(), s)
					}
				}
			}
		}
	}
}
