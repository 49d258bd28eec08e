package viewer

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"omm/internal/archmap"
	"omm/internal/query"
)

// answer is one question of the page. An error is an answer too, which the page shows.
type answer func(ctx context.Context, q url.Values) (any, error)

func (a answer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	data, err := a(r.Context(), r.URL.Query())
	body := map[string]any{"data": data}
	if err != nil {
		body = map[string]any{"error": err.Error()}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body)
}

func (s *server) api() map[string]answer {
	return map[string]answer{
		"element":  s.answerElement,
		"contents": s.answerContents,
		"source":   s.answerSource,
		"search":   s.indexed(func(pr *presenter, q url.Values) any { return query.Search(pr.View, q.Get("words"), 40) }),
		"tour":     s.indexed(func(pr *presenter, _ url.Values) any { return pr.tour() }),
		"view":     s.answerView,
		"facts":    s.indexed(func(pr *presenter, q url.Values) any { return pr.facts(q.Get("list")) }),
		"flow":     s.indexed(func(pr *presenter, q url.Values) any { return pr.flowOf(q.Get("entry"), q.Get("unfold")) }),
		"function": s.indexed(func(pr *presenter, q url.Values) any { return pr.functionAt(q.Get("file"), q.Get("line")) }),
		"bases":    func(context.Context, url.Values) (any, error) { return bases(s.root) },
		"revision": func(_ context.Context, q url.Values) (any, error) { return isRevision(s.root, q.Get("name")), nil },
		"diff": func(ctx context.Context, q url.Values) (any, error) {
			c, err := s.compare(ctx, q.Get("diff"))
			if err != nil {
				return nil, err
			}
			return c.summary(), nil
		},
	}
}

// loaded waits for the map and the index.
func (s *server) loaded(ctx context.Context) (*presenter, error) {
	now, err := s.await(ctx, snapshot.hasIndex)
	return now.presenter, cmp.Or(err, now.mapErr, now.indexErr)
}

func (s *server) indexed(ask func(*presenter, url.Values) any) answer {
	return func(ctx context.Context, q url.Values) (any, error) {
		a, err := s.loaded(ctx)
		if err != nil {
			return nil, err
		}
		return ask(a, q), nil
	}
}

func (s *server) answerElement(ctx context.Context, q url.Values) (any, error) {
	if !q.Has("diff") {
		return s.page(ctx, q.Get("path"))
	}
	c, err := s.compare(ctx, q.Get("diff"))
	if err != nil {
		return nil, err
	}
	return c.page(q.Get("path")), nil
}

func (s *server) answerView(ctx context.Context, q url.Values) (any, error) {
	path, kind := q.Get("path"), archmap.Field(q.Get("kind"))
	if !q.Has("diff") {
		now, err := s.await(ctx, snapshot.hasMap)
		if err := cmp.Or(err, now.mapErr); err != nil {
			return nil, err
		}
		return now.presenter.view(path, kind), nil
	}
	c, err := s.compare(ctx, q.Get("diff"))
	if err != nil {
		return nil, err
	}
	return c.side(path).view(path, kind), nil
}

func (s *server) answerContents(ctx context.Context, q url.Values) (any, error) {
	if q.Has("diff") {
		c, err := s.compare(ctx, q.Get("diff"))
		if err != nil {
			return nil, err
		}
		return c.contents(), nil
	}
	now, err := s.await(ctx, snapshot.hasMap)
	if err := cmp.Or(err, now.mapErr); err != nil {
		return nil, err
	}
	c := now.presenter.contents()
	if now.indexErr != nil && len(c.Problems) == 0 {
		c.Problems = []problem{{File: "The code cannot be read:", Message: now.indexErr.Error()}}
	}
	return c, nil
}
