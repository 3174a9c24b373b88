package raster

import (
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"strings"
)

// An element is one of an SVG document.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []*element `xml:",any"`
}

func (e *element) get(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (e *element) number(name string) float64 { return (&scanner{rest: e.get(name)}).number() }

func (e *element) point(x, y string) Point { return Point{e.number(x), e.number(y)} }

func (e *element) index(byID map[string]*element) {
	if id := e.get("id"); id != "" {
		byID[id] = e
	}
	for _, child := range e.Children {
		child.index(byID)
	}
}

// outline returns the lines of an element that is a figure.
func (e *element) outline(s style) ([]Line, error) {
	fineness := tolerance / s.frame.scale()
	switch at := e.point("x", "y"); e.XMLName.Local {
	case "path":
		return Flatten(e.get("d"), fineness)
	case "rect":
		far := at.Add(e.point("width", "height"))
		return []Line{{[]Point{at, {far.X, at.Y}, far, {at.X, far.Y}}, true}}, nil
	case "circle":
		radius := e.number("r")
		return []Line{{Ring(e.point("cx", "cy"), radius, chords(radius, 2*math.Pi, fineness)), true}}, nil
	case "text":
		if strings.HasSuffix(e.get("y"), "em") {
			at.Y *= s.fontSize
		}
		return lettering(e.Text, at, s.fontSize, fineness)
	}
	return nil, fmt.Errorf("cannot paint a <%s>", e.XMLName.Local)
}

// A style is what an element has from its attributes, and from those that it lies in.
type style struct {
	frame                 frame
	clip                  *image.Alpha
	fill, stroke, current string
	nib                   nib
	opacity, fontSize     float64
	strokeFirst           bool
}

func plainStyle(f frame) style {
	return style{frame: f, fill: "#000", stroke: "none", current: "#000", nib: nib{width: 1, mitreLimit: 4}, opacity: 1}
}

// within returns the style inside an element, but for its clip.
func (s style) within(e *element) (_ style, err error) {
	for _, a := range e.Attributes {
		switch name := a.Name.Local; name {
		case "transform":
			if s.frame, err = s.frame.transformed(a.Value); err != nil {
				return s, err
			}
		case "fill":
			s.fill = a.Value
		case "stroke":
			s.stroke = a.Value
		case "color":
			s.current = a.Value
		case "opacity":
			s.opacity *= e.number(name)
		case "font-size":
			s.fontSize = e.number(name)
		case "paint-order":
			s.strokeFirst = a.Value == "stroke"
		case "stroke-width":
			s.nib.width = e.number(name)
		case "stroke-dasharray":
			s.nib.dashes = numbers(a.Value)
		case "stroke-linecap":
			s.nib.roundCaps = a.Value == "round"
		case "stroke-linejoin":
			s.nib.roundJoins = a.Value == "round"
		case "stroke-miterlimit":
			s.nib.mitreLimit = e.number(name)
		case "d", "x", "y", "width", "height", "cx", "cy", "r", "href", "clip-path": // read where they are used
		case "id", "class", "aria-hidden", "font-family", "font-weight", "text-anchor":
		default:
			return s, fmt.Errorf("cannot paint the %s of a <%s>", name, e.XMLName.Local)
		}
	}
	return s, nil
}
