package routes

// placeSymfony adds the routes of a method. An invokable controller may have its route on the class.
func (l *listing) placeSymfony(c *controller, m controllerMethod) {
	if m.mappings == nil && m.handler.Name == "__invoke" && c.prefix.On != nil {
		m.mappings = []mapping{{methods: l.verbsIn(c.prefix), at: c.prefix.Place()}}
	}
	l.placeUnder(c, m, "")
}
