components {
  id: "script"
  component: "/example/guards.script"
}
embedded_components {
  id: "figures"
  type: "factory"
  data: "prototype: \"/example/figure.go\"\n"
}
